import { filterOfPhrases, MAX_HASHED_WORDS, type Words } from '../../text/words.ts';

/** Words that a model writes without having read them. The lists are model-written, and tried on public traces. */
const COMMON = {
  answers: 'true false yes no none null nil nan undefined unknown n/a okay on off enabled disabled',
  placeholders:
    'redacted masked hidden removed placeholder example sample dummy todo tbd fixme xxx foo bar baz changeme',
  protocols: `http https ftp ssh www com org net api get post put patch delete head options json xml html csv yaml text
    plain application utf utf8 utf-8 ascii base64 sha1 sha256 sha512 md5 bearer basic authorization content accept agent
    localhost 127.0.0.1 0.0.0.0 ipv4 ipv6 tcp udp url uri markdown int32 int64 float32 float64 x86_64 amd64 arm64
    dev/null dev/stdin dev/stdout dev/stderr bin/bash bin/sh usr/bin usr/bin/env`,
  states: `ok success successful error errors failed failure warning info debug pending progress completed complete done
    active inactive open closed default auto all any asc desc high medium low normal full new old latest current`,
  code: `string number boolean object array integer int str float bool list dict void const let var function class def
    return import export async await self this type name value key data item items result results status message code
    id file files path index main src lib bin dev tmp usr etc home test tests docs doc dist build app user users input
    output args kwargs config log logs page query search read write edit create update add remove set run start stop
    end print bash sh git npm python3 title description body date time count size length
    pid cwd dir env ctx err req res msg val idx len num obj arg cmd`,
  libraries: `node_modules __pycache__ __init__ __main__ __name__ origin/main origin/master javascript typescript
    classname usestate useeffect usecallback usememo useref usecontext usereducer addeventlistener removeeventlistener
    getelementbyid queryselector queryselectorall preventdefault stoppropagation localstorage sessionstorage
    json.stringify json.parse console.log console.error console.warn module.exports process.env object.keys
    react react.reactnode tobeinthedocument tohavebeencalled tohavebeencalledwith tohavebeencalledtimes tohavelength
    os.path.join os.environ json.loads json.dumps notimplementederror attributeerror runtimeerror filenotfounderror
    fmt sync strings errors context testing encoding/json path/filepath net/http os/exec fmt.sprintf fmt.errorf
    fmt.println filepath.join strings.contains strings.hasprefix context.context context.background time.millisecond`,
  english: `a an the and or but nor not if then else when while where why how what which who whom whose that these those
    there here i me my we us our you your he him his she her it its they them their is are was were be been being am
    do does did have has had will would shall should can could may might must of to in at by for from with without
    about into onto over under between through before after above below up down out as so than too very just only also
    again more most less some each every both either other another such same own one two three first last next now
    please thanks thank hello hi dear use used using make made see look find check need want like know take give go
    based note however overall summary overview step steps e g ie eg vs via per s t ll re ve`,
};

const WORDS = new Set(Object.values(COMMON).flatMap((list) => list.split(/\s+/)));
const WORD_HASHES = filterOfPhrases(WORDS);

/** Whether the token from word `first` to word `last` is listed. */
export const isCommon = (words: Words, first: number, last: number): boolean =>
  last - first < MAX_HASHED_WORDS &&
  WORD_HASHES.mayHave(words.hash(first, last - first + 1)) &&
  WORDS.has(words.slice(first, last).toLowerCase());

/** Utility classes of CSS frameworks, such as `min-h-screen` and `text-gray-500`. */
const STYLE_CLASS =
  /^(?:bg|text|border|m(?:in|ax)-[wh]|[mp][xytblr]|[mpwhz]|gap|flex|grid|items|justify|rounded|font|space|ring|shadow|opacity|duration|transition|underline|outline)(?:-[a-z]{1,12}){0,3}(?:-\d{1,3}(?:xl)?)?$/;

export const isStyleClass = (token: string): boolean => STYLE_CLASS.test(token);

/** File types and top-level domains, which tell `notes.md` and `example.org` from `user.email`. */
const NAME_ENDINGS = `md txt json jsonl yaml yml toml ini cfg conf xml csv tsv html css scss js jsx mjs cjs ts tsx py ipynb go
  rs rb php java kt swift c h cc cpp hpp cs sh sql lock pdf doc docx xls xlsx ppt pptx png jpg jpeg gif svg ico zip gz
  tar pem crt com org net edu gov io ai co uk de fr jp cn tw ru internal local lan corp`;
const ENDINGS = new Set(NAME_ENDINGS.split(/\s+/));

export const endsLikeName = (token: string): boolean => ENDINGS.has(token.slice(token.lastIndexOf('.') + 1));
