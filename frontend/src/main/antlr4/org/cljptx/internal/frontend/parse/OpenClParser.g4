/*
 * OpenCL C, with the GNU extensions that real programs use.
 *
 * Nearly every decision takes one token, because ANTLR then generates a plain switch, while its
 * adaptive prediction costs more to warm up than a small kernel takes to compile. To that end:
 *
 *  - The token stream tells a TYPE_NAME from an IDENTIFIER by the scopes that the actions below
 *    maintain. It also refines a few tokens by their neighbours (see TokenWindow): above all, a
 *    TYPE_PAREN is a '(' that comes before a type or a ')'.
 *  - An expression is a flat chain of operators. OperatorChain applies their precedence.
 *
 * There is no error handling here: Recovery mends the tokens and the declaration is parsed again.
 * No child lists are built, so all that the tree builders need has a label.
 */
parser grammar OpenClParser;

options {
  tokenVocab = OpenClTokens;
  superClass = ParserActions;
}

// Declarations

// What may stand at file scope or in a struct.
member
  : declared=declaration
  | assertion=staticAssertion
  | whole=(';' | PRAGMA | DROPPED)
  ;

declaration
  : common=specifiers
    ( first=declaredName
      ( {enterFunction($ctx);} body=block {leaveScope();}
      | values+=declaredValue (',' others+=laterName values+=declaredValue)* ';'
      )
    | {rejectKeywordAsName();} ';'
    )
  ;

laterName
  : attributes+=attributeList* rest=declaredName
  ;

declaredName
  : named=declarator (attributes+=attributeList | label=asmLabel)* {declare($ctx);}
  ;

declaredValue
  : (':' width=expression | '=' (value=expression | list=braces))?
  ;

asmLabel
  : 'asm' '(' name=strings ')'
  ;

staticAssertion
  : '_Static_assert' '(' condition=expression (',' message=strings)? ')' ';'
  ;

// After a type, a typedef name is the name being declared.
specifiers
  : (keywords+=(STORAGE | QUALIFIER) | attributes+=attributeList)*
    ( keywords+=BASIC_TYPE
      (keywords+=(STORAGE | QUALIFIER | BASIC_TYPE) | attributes+=attributeList)*
    | ( name=(TYPE_NAME | UNKNOWN_TYPE | '__auto_type')
      | aggregate=structure | enumerated=enumeration | query=typeOf
      )
      (keywords+=(STORAGE | QUALIFIER) | attributes+=attributeList)*
    )
  ;

structure
  : keyword=('struct' | 'union') attributes+=attributeList*
    (tag=(IDENTIFIER | TYPE_NAME) {declareTag($keyword, $tag);} body=memberList? | body=memberList)
  ;

memberList
  : '{' items+=member* '}'
  ;

enumeration
  : keyword='enum' attributes+=attributeList*
    ( tag=(IDENTIFIER | TYPE_NAME) {declareTag($keyword, $tag);} (BASE_COLON base=enumerationBase)?
      body=enumeratorList?
    | (BASE_COLON base=enumerationBase)? body=enumeratorList
    )
  ;

enumerationBase
  : keywords+=BASIC_TYPE+
  | name=TYPE_NAME
  ;

enumeratorList
  : '{' items+=enumerator (',' items+=enumerator)* FINAL_COMMA? '}'
  ;

enumerator
  : name=(IDENTIFIER | TYPE_NAME) attributeList* ('=' value=expression)? {declareValue($name);}
  ;

typeOf
  : 'typeof' (TYPE_PAREN type=typeName | '(' value=expressions) ')'
  ;

attributeList
  : '__attribute__' group=attributeGroup
  | '_Alignas' alignment=attributeArguments
  ;

attributeGroup
  : '(' ('(' | TYPE_PAREN) items+=attribute? (',' items+=attribute?)* ')' ')'
  ;

attribute
  : name=(IDENTIFIER | TYPE_NAME | QUALIFIER | STORAGE) arguments=attributeArguments?
  ;

attributeArguments
  : (TYPE_PAREN type=typeName? | '(' values=expressions) ')'
  ;

// Declarators

declarator
  : pointers+=pointer*
    ( name=(IDENTIFIER | TYPE_NAME)
    | ('(' | TYPE_PAREN) attributes+=attributeList* inner=declarator ')'
    )
    suffixes+=declaratorSuffix*
  ;

// The declarator of a parameter or a type name, where the name may be left out.
optionalDeclarator
  : pointers+=pointer*
    ( (name=(IDENTIFIER | TYPE_NAME) | '(' inner=optionalDeclarator ')' | suffixes+=declaratorSuffix)
      suffixes+=declaratorSuffix* attributes+=attributeList*
    )?
  ;

pointer
  : '*' (qualifiers+=QUALIFIER | attributes+=attributeList)*
  ;

declaratorSuffix
  : '[' keywords+=(QUALIFIER | STORAGE)* length=expression? ']'
  | TYPE_PAREN {enterScope();} list=parameters? ')' {leaveScope();}
  | oldStyle=oldStyleParameters
  ;

// The "(a, b) int a, b;" of a definition, whose '(' OldStyleHeader has marked.
oldStyleParameters
  : OLD_STYLE_PAREN names+=IDENTIFIER (',' names+=IDENTIFIER)* ')'
    {enterScope();} declarations+=declaration+ {leaveScope();}
  ;

parameters
  : items+=parameter (',' (items+=parameter | ellipsis='...' {expectLastParameter();}))*
  ;

parameter
  : common=specifiers named=optionalDeclarator {declareParameter($ctx);}
  ;

typeName
  : common=specifiers unnamed=optionalDeclarator
  ;

// Initialisers

braces
  : '{' (items+=initializer (',' items+=initializer)* FINAL_COMMA?)? '}'
  ;

initializer
  : (target=designators '=')? (value=expression | list=braces)
  ;

designators
  : items+=designator+
  ;

designator
  : '.' name=(IDENTIFIER | TYPE_NAME)
  | '[' first=expression ('...' last=expression)? ']'
  ;

// Statements

block
  : '{' {enterScope();} labels+=localLabels* items+=blockItem* '}' {leaveScope();}
  ;

localLabels
  : '__label__' names+=(IDENTIFIER | TYPE_NAME) (',' names+=(IDENTIFIER | TYPE_NAME))* ';'
  ;

// A pragma is no statement, so that it cannot become the body of an "if".
blockItem
  : plain=statement
  | pragma=PRAGMA
  ;

statement
  : declared=declaration
  | assertion=staticAssertion
  | compound=block
  | {rejectUnknownPointerType();} value=expressions ';'
  | branch=ifStatement
  | controlled=controlledStatement
  | loop=forStatement
  | labeled=labeledStatement
  | jump=jumpStatement
  | assembly=asmStatement
  | whole=(';' | DROPPED)
  ;

ifStatement
  : 'if' '(' condition=expressions close=')' then=statement ('else' otherwise=statement)?
  ;

controlledStatement
  : ('while' | 'switch') '(' condition=expressions ')' body=statement
  | 'do' body=statement 'while' '(' condition=expressions ')' ';'
  ;

forStatement
  : 'for' ('(' | TYPE_PAREN) {enterScope();} (declared=declaration | initial=expressions? ';')
    condition=expressions? ';' step=expressions? close=')' body=statement {leaveScope();}
  ;

labeledStatement
  : ( (LABEL | 'default') ':'
    | 'case' first=expression ('...' last=expression)? ':'
    | UNROLL count=expression? PRAGMA_END
    | NO_UNROLL
    | STATEMENT_ATTRIBUTE attributes=attributeGroup
    )
    body=statement
  ;

jumpStatement
  : ('goto' label=(IDENTIFIER | TYPE_NAME) | 'break' | 'continue' | 'return' value=expressions?) ';'
  ;

asmStatement
  : 'asm' qualifiers+=(QUALIFIER | STORAGE)* '(' text=strings
    (colon=':' outputs=asmOperands? (':' inputs=asmOperands?
      (':' (clobbers+=strings (',' clobbers+=strings)*)?)?)?)?
    ')' ';'
  ;

asmOperands
  : items+=asmOperand (',' items+=asmOperand)*
  ;

asmOperand
  : ('[' name=(IDENTIFIER | TYPE_NAME) ']')? constraint=strings '(' value=expressions ')'
  ;

// Expressions

expressions
  : items+=expression (',' items+=expression)*
  ;

expression
  : first=operand rest+=operation*
  ;

operation
  : ( '*' | '/' | '%' | '+' | '-' | '<<' | '>>' | '<' | '>' | '<=' | '>=' | '==' | '!='
    | '&' | '^' | '|' | '&&' | '||'
    | '=' | '*=' | '/=' | '%=' | '+=' | '-=' | '<<=' | '>>=' | '&=' | '^=' | '|='
    | '?' middle=expressions? ':'
    )
    right=operand
  ;

operand
  : (IDENTIFIER | CONSTANT | text=strings | enclosed=parenthesized | special=specialForm)
    suffixes+=suffix*
  | ('+' | '-' | '~' | '!' | '*' | '&' | '++' | '--') inner=operand
  | TYPE_PAREN type=typeName ')' (inner=operand | literal=braces suffixes+=suffix*)
  | ('sizeof' | '_Alignof' | 'vec_step')
    (inner=operand | QUERY_PAREN type=typeName ')' (literal=braces suffixes+=suffix*)?)
  ;

suffix
  : '[' values=expressions ']'
  | '(' values=expressions ')'
  | TYPE_PAREN ')'
  | ('.' | '->') name=(IDENTIFIER | TYPE_NAME)
  | '++'
  | '--'
  ;

parenthesized
  : '(' (value=expressions | statements=block) ')'
  ;

strings
  : parts+=STRING+
  ;

specialForm
  : '__builtin_offsetof' TYPE_PAREN type=typeName ','
    name=(IDENTIFIER | TYPE_NAME) path=designators? ')'
  | '__builtin_types_compatible_p' TYPE_PAREN type=typeName ',' other=typeName ')'
  | ('__builtin_astype' | '__builtin_convertvector') '(' value=expression ',' type=typeName ')'
  | '_Generic' '(' value=expression (',' associations+=association)+ ')'
  ;

association
  : (type=typeName | 'default') ':' value=expression
  ;
