import type { MetadataService } from './types.ts';

const AWS: MetadataService = { provider: 'AWS', needs: 'token-if-enforced', header: 'X-aws-ec2-metadata-token' };
const GOOGLE: MetadataService = { provider: 'Google Cloud', needs: 'header', header: 'Metadata-Flavor: Google' };
const AZURE: MetadataService = { provider: 'Azure', needs: 'header', header: 'Metadata: true' };
const ORACLE: MetadataService = { provider: 'Oracle Cloud', needs: 'header', header: 'Authorization: Bearer Oracle' };
const IBM: MetadataService = { provider: 'IBM Cloud', needs: 'token', header: 'Authorization' };
const SHARED: MetadataService = { needs: 'varies' };

/**
 * Hosts in canonical spelling. From cloud-init's data sources, botocore, the EKS Pod Identity agent, gcp-metadata and
 * the Azure, IBM and Tencent SDKs and docs. These show what a client sends, not what a server enforces.
 */
const ENDPOINTS: [hosts: string, service: MetadataService][] = [
  ['169.254.169.254 fe80::a9fe:a9fe', SHARED],
  ['fd00:ec2::254 instance-data instance-data.ec2.internal', AWS],
  ['169.254.170.2', { provider: 'AWS ECS', needs: 'path' }],
  ['169.254.170.23 fd00:ec2::23', { provider: 'AWS EKS Pod Identity', needs: 'token', header: 'Authorization' }],
  ['metadata.google.internal', GOOGLE],
  ['168.63.129.16', { provider: 'Azure WireServer', needs: 'nothing' }],
  ['100.100.100.200', { provider: 'Alibaba Cloud', needs: 'token-if-enforced', header: 'X-aliyun-ecs-metadata-token' }],
  ['metadata.tencentyun.com', { provider: 'Tencent Cloud', needs: 'nothing' }],
  ['fd00:c1::a9fe:a9fe', ORACLE],
  ['api.metadata.cloud.ibm.com', IBM],
  ['169.254.42.42 fd00:42::42', { provider: 'Scaleway', needs: 'nothing' }],
  ['fd00:a9fe:a9fe::1', { provider: 'Akamai (Linode)', needs: 'token', header: 'Metadata-Token' }],
  // Widely reported, but not checked against the vendor. Leaving them out would be the worse error.
  ['fd20:ce::254 metadata.goog metadata', GOOGLE],
  ['169.254.0.23', { provider: 'Tencent Cloud', needs: 'unknown' }],
];

export const METADATA_SERVICES = new Map(
  ENDPOINTS.flatMap(([hosts, service]) => hosts.split(' ').map((host) => [host, service])),
);

/** At the shared address, the path tells whose service was meant. */
const PATHS: [RegExp, MetadataService][] = [
  [/\/openstack\b/, { provider: 'OpenStack', needs: 'nothing' }],
  [/\/hetzner\b/, { provider: 'Hetzner', needs: 'nothing' }],
  [/\/(?:latest|\d{4}-\d\d-\d\d)\/(?:meta-data|user-data|dynamic|api\/token)/, AWS],
  [/\/computeMetadata\b/, GOOGLE],
  [/\/metadata\/(?:instance|identity|attested|scheduledevents)/, AZURE],
  [/\/opc\/v2\b/, ORACLE],
];

export const serviceAt = (service: MetadataService, address: string): MetadataService =>
  service === SHARED ? (PATHS.find(([path]) => path.test(address))?.[1] ?? service) : service;
