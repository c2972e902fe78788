#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
int bal=1000,w,a,b,p;
char ch[10];
srand(time(0));
printf("balance:%d",bal);
start:
printf("\nwager:");
scanf("%d",&w);
if(w<1||w>bal){printf("\ninvalid wager");goto start;}
a=rand()%6+1;b=rand()%6+1;p=a+b;
printf("\n%d+%d=%d",a,b,p);
if(p==7||p==11)goto win;
if(p==2||p==3||p==12)goto lose;
printf("  point:%d",p);
roll:
a=rand()%6+1;b=rand()%6+1;
printf("\n%d+%d=%d",a,b,a+b);
if(a+b==7)goto lose;
if(a+b!=p)goto roll;
win:
bal=bal+w;printf("\nu win");goto end;
lose:
bal=bal-w;printf("\nu lose");
end:
printf("\nbalance:%d",bal);
if(bal==0){printf("\nbusted");return 0;}
printf("\ncontinue(y/n):");
scanf("%s",ch);
if(ch[0]=='y')goto start;
printf("\nfinal balance:%d",bal);
return 0;
}
