#include<stdio.h>
#include<ctype.h>
#include<string.h>
int count;
void p(char *s){ printf("%s ",s); count=count+strlen(s); }
int main()
{
 int ch;
 printf("enter the string:");
 while((ch=getchar())!='\n' && ch!=EOF)
 {
  switch(toupper(ch)){
  case 'A':p(".-");break;   case 'B':p("-...");break; case 'C':p("-.-.");break;
  case 'D':p("-..");break;  case 'E':p(".");break;    case 'F':p("..-.");break;
  case 'G':p("--.");break;  case 'H':p("....");break; case 'I':p("..");break;
  case 'J':p(".---");break; case 'K':p("-.-");break;  case 'L':p(".-..");break;
  case 'M':p("--");break;   case 'N':p("-.");break;   case 'O':p("---");break;
  case 'P':p(".--.");break; case 'Q':p("--.-");break; case 'R':p(".-.");break;
  case 'S':p("...");break;  case 'T':p("-");break;    case 'U':p("..-");break;
  case 'V':p("...-");break; case 'W':p(".--");break;  case 'X':p("-..-");break;
  case 'Y':p("-.--");break; case 'Z':p("--..");break;
  case '0':p("-----");break; case '1':p(".----");break; case '2':p("..---");break;
  case '3':p("...--");break; case '4':p("....-");break; case '5':p(".....");break;
  case '6':p("-....");break; case '7':p("--...");break; case '8':p("---..");break;
  case '9':p("----.");break;
  case ' ':printf("/ ");break;
  default:printf("? ");
  }
 }
 printf("\ntotal signals=%d",count);
 return 0;
}
