#include<stdio.h>
int main(){
int i,x,sum=0,min=101;
for(i=0;i<5;i++){
printf("score?\n");
scanf("%d",&x);
if(x<0||x>100){printf("bad score try again\n");i--;continue;}
sum=sum+x;
if(x<min)min=x;
printf("i=%d sum=%d\n",i,sum); // check
}
sum=sum-min;
printf("sum after drop=%d\n",sum);
double avg=(double)sum/4;
printf("dropped=%d avg=%.2lf grade=",min,avg);
switch((int)avg/10){
case 10:
case 9:printf("A");break;
case 8:printf("B");break;
case 7:printf("C");break;
case 6:printf("D");break;
default:printf("F");
}
return 0;}
