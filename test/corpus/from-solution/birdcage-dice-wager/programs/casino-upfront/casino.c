#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int money=100,r=0,w=0;
void end(){
printf("\n=====RESULT=====\nwon:%d\nplayed:%d\nmoney:%d$\n",w,r,money);
exit(0);
}
int main(){
int b,n,x,y,z,m;
srand((unsigned)time(0));
printf("$$$ CASINO $$$\nmoney:%d$\n",money);
while(1){
 printf("bet:");
 scanf("%d",&b);
 if(b==0)end();
 if(b>money||b<0){printf("wrong bet try again\n");continue;}
 again:
 printf("number:");
 scanf("%d",&n);
 if(n<1||n>6){printf("wrong number try again\n");goto again;}
 money-=b; //put the bet on the table
 x=rand()%6+1;y=rand()%6+1;z=rand()%6+1;
 m=(x==n)+(y==n)+(z==n);
 r++;
 printf("+---+---+---+\n| %d | %d | %d |\n+---+---+---+\n",x,y,z);
 if(m==1){money+=b*2;w++;printf("WIN %d$\n",b);}
 if(m==2){money+=b*3;w++;printf("WIN %d$\n",b*2);}
 if(m==3){money+=b*6;w++;printf("BIG WIN %d$\n",b*5);}
 if(m==0)printf("LOSE %d$\n",b);
 printf("money:%d$\n",money);
 if(money==0){printf("no more money :(\n");end();}
}
}
