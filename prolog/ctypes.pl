:- module(ctypes,
          [ is_alnum/1, is_alpha/1, is_digit/1, is_lower/1, is_upper/1, is_punct/1, is_space/1,
            is_white/1, to_lower/2, to_upper/2
          ]).

/** Older names for code_type/2. */

%!  is_alnum(?Code)
%   Code is a letter or a digit.
%   ?- is_alnum(0'7).
is_alnum(Code) :- code_type(Code, alnum).

%!  is_alpha(?Code)
%   Code is a letter.
%   ?- is_alpha(0'a).
is_alpha(Code) :- code_type(Code, alpha).

%!  is_digit(?Code)
%   Code is a decimal digit.
%   ?- is_digit(0'7).
is_digit(Code) :- code_type(Code, digit).

%!  is_lower(?Code)
%   Code is a lower-case letter.
%   ?- is_lower(0'a).
is_lower(Code) :- code_type(Code, lower).

%!  is_upper(?Code)
%   Code is an upper-case letter.
%   ?- is_upper(0'A).
is_upper(Code) :- code_type(Code, upper).

%!  is_punct(?Code)
%   Code is a punctuation mark.
%   ?- is_punct(0'!).
is_punct(Code) :- code_type(Code, punct).

%!  is_space(?Code)
%   Code is a space, a tab or a newline.
%   ?- is_space(32).
is_space(Code) :- code_type(Code, space).

%!  is_white(?Code)
%   Code is a space or a tab.
%   ?- is_white(32).
is_white(Code) :- code_type(Code, white).

%!  to_lower(+Code, -Lower)
%   Lower is Code in lower case.
%   ?- to_lower(0'A, Lower).
to_lower(Code, Lower) :- code_type(Lower, to_lower(Code)).

%!  to_upper(+Code, -Upper)
%   Upper is Code in upper case.
%   ?- to_upper(0'a, Upper).
to_upper(Code, Upper) :- code_type(Upper, to_upper(Code)).
