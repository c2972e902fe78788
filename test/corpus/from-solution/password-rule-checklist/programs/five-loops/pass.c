#include<stdio.h>
int main()
{
 char p[50];
 int i,f,bad=0;
 printf("ENTER PASSWORD : ");
 scanf("%s",p);
 f=0;
 for(i=0;p[i];i++) if(p[i]>='0'&&p[i]<='9') f=1;
 if(f==0){printf("There is no number in it\n");bad=1;}
 f=0;
 for(i=0;p[i];i++) if(p[i]>='A'&&p[i]<='Z') f=1;
 if(f==0){printf("There is no capital letter in it\n");bad=1;}
 f=0;
 for(i=0;p[i];i++) if(p[i]>='a'&&p[i]<='z') f=1;
 if(f==0){printf("There is no small letter in it\n");bad=1;}
 f=0;
 for(i=0;p[i];i++) if(p[i]=='!'||p[i]=='@'||p[i]=='#'||p[i]=='$'||p[i]=='%'||p[i]=='&') f=1;
 if(f==0){printf("There is no special charecter in it\n");bad=1;}
 for(i=0;p[i];i++);
 if(i<=7){printf("It is too short\n");bad=1;}
 if(bad) printf("INVALID PASSWORD");
 else printf("VALID PASSWORD");
 return 0;
}
