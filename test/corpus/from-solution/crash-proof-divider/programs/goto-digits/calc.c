#include<stdio.h>
#include<stdlib.h>
int isnum(char s[])
{
 int i=0;
 if(s[0]=='-') i=1;
 if(s[i]==0) return 0;
 for(;s[i];i++) if(s[i]<'0'||s[i]>'9') return 0;
 return 1;
}
int main()
{
 char a[30],b[30]; int e=0;
one:
 printf("enter a : ");
 if(scanf("%s",a)==EOF) return 0;
 if(!isnum(a)){printf("ERROR!! numbers only\n");e++;goto one;}
two:
 printf("enter b : ");
 if(scanf("%s",b)==EOF) return 0;
 if(!isnum(b)){printf("ERROR!! numbers only\n");e++;goto two;}
 if(atoi(b)==0){printf("ERROR!! b cant be zero\n");e++;goto two;}
 printf("\na/b=%.2lf\nerrors=%d",atof(a)/atof(b),e);
}
