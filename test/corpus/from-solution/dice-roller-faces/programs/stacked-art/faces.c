#include<stdio.h>
#include<stdlib.h>
#include<time.h>
void draw(int x)
{
printf(" ------- \n");
switch(x){
case 1: printf("|       |\n|   o   |\n|       |\n");break;
case 2: printf("| o     |\n|       |\n|     o |\n");break;
case 3: printf("| o     |\n|   o   |\n|     o |\n");break;
case 4: printf("| o   o |\n|       |\n| o   o |\n");break;
case 5: printf("| o   o |\n|   o   |\n| o   o |\n");break;
case 6: printf("| o   o |\n| o   o |\n| o   o |\n");break;
}
printf(" -------   you got %d\n",x);
}
int main()
{
int n,t,r;
char ch[10];
srand(time(0));
start:
printf("\nENTER NO. OF DICE\n");
scanf("%d",&n);
if(n<1||n>6){printf("WRONG INPUT");goto start;}
t=0;
while(n--){ r=1+rand()%6; draw(r); t=t+r; }
printf("TOTAL IS %d",t);
printf("\nPRESS y TO ROLL AGAIN OR n TO EXIT\n");
scanf("%9s",ch);
if(ch[0]=='y')goto start;
return 0;
}
