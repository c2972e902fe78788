#include<stdio.h>
#include<stdlib.h>
#include<time.h>
void roll(int *a,int *b){*a=1+rand()%6;*b=1+rand()%6;}
int main(){
int n=0,a,b,x,y,s[2]={0,0};char t[8];
srand(time(0));
while(n<1||n>5){printf("rounds (1-5): ");scanf("%d",&n);}
for(int k=1;k<=n;k++){
 roll(&a,&b);
 printf("R%d you: %d %d sum %d\n",k,a,b,a+b);
 printf("reroll? ");scanf("%7s",t);
 if(t[0]=='y'){roll(&a,&b);printf("R%d you: %d %d sum %d\n",k,a,b,a+b);}
 roll(&x,&y);
 printf("R%d cpu: %d %d sum %d\n",k,x,y,x+y);
 if(a+b==x+y)puts("tie");
 else if(a+b>x+y){puts("you win");s[0]++;}
 else{puts("cpu wins");s[1]++;}
}
printf("you %d, cpu %d\n",s[0],s[1]);
puts(s[0]==s[1]?"match: draw":s[0]>s[1]?"match: you win":"match: cpu wins");
}
