#include<stdio.h>
#include<stdlib.h>
#include<time.h>
void show(int r)
{
switch(r){
case 11: printf("JACK");break;
case 12: printf("QUEEN");break;
case 13: printf("KING");break;
case 14: printf("ACE");break;
default: printf("%d",r);
}
switch(rand()%4){
case 0: printf(" of hearts\n");break;
case 1: printf(" of spades\n");break;
case 2: printf(" of diamonds\n");break;
case 3: printf(" of clubs\n");break;
}
}
int main()
{
int n,u,c,uw=0,cw=0,t=0;
srand(time(0));
printf("Enter no. of rounds\n");
scanf("%d",&n);
while(n<1){
printf("Wrong input!!\nEnter no. of rounds\n");
scanf("%d",&n);
}
while(n>0){
c=rand()%13+2;
printf("computer :");show(c);
u=rand()%13+2;
printf("user     :");show(u);
if(c>u){printf("computer won\n\n");cw++;}
else if(u>c){printf("user won\n\n");uw++;}
else{printf("tie\n\n");t++;}
n--;
}
printf("ties=%d\ncomputer wins=%d\nuser wins=%d\n",t,cw,uw);
if(cw>uw)printf("COMPUTER WON THE GAME");
else if(uw>cw)printf("USER WON THE GAME");
else printf("GAME DRAWN");
return 0;
}
