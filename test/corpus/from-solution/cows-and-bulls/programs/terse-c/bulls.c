#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<time.h>
int main()
{
char s[]="123456",g[50],t;
int i,j,n=0,b,c,bad;
srand(time(0));
for(i=5;i>0;i--){j=rand()%(i+1);t=s[i];s[i]=s[j];s[j]=t;}
s[4]='\0';
while(n<8)
{
 printf("\nENTER GUESS(%d left)=",8-n);
 scanf("%49s",g);
 bad=strlen(g)!=4;
 if(!bad) for(i=0;i<4;i++) for(j=0;j<i;j++) if(g[i]==g[j]) bad=1;
 if(bad){printf("INVALID INPUT");continue;}
 n++;b=0;c=0;
 for(i=0;i<4;i++) for(j=0;j<4;j++) if(g[i]==s[j]){ if(i==j)b++; else c++; }
 printf("BULLS=%d\tCOWS=%d",b,c);
 if(b==4){printf("\nYOU WON IN %d ATTEMPTS",n);return 0;}
}
printf("\nYOU LOST.CODE IS %s",s);
return 0;
}
