#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main(void){
int darts,in=0,k=0;
srand((unsigned)time(0));
again:
printf("How many darts?\n");
scanf("%d",&darts);
if(darts<1 || darts>200){
printf("wrong input\n");
goto again;
}
while(k<darts){
  int a=rand()%2001-1000;
  int b=rand()%2001-1000;
  k++;
  if(a*a+b*b<=1000000){
    in++;
    printf("dart %d landed at %.3f %.3f and hit the board\n",k,a/1000.0,b/1000.0);
  }else{
    printf("dart %d landed at %.3f %.3f and missed the board\n",k,a/1000.0,b/1000.0);
  }
}
float p=4.0f*in/darts;
float e= p>3.141593f ? p-3.141593f : 3.141593f-p;
printf("With %d hits pi is about %.4f (error %.4f)\n",in,p,e);
return 0;
}
