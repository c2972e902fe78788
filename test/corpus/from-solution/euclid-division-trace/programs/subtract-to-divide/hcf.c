#include<stdio.h>
int main(){
int a,b,t,q,i=0;
for(;;){
printf("first no. : ");
scanf("%d",&a);
if(a>0)break;
printf("wrong number!!\n");
}
for(;;){
printf("second no. : ");
scanf("%d",&b);
if(b>0)break;
printf("wrong number!!\n");
}
if(a<b){a=a+b;b=a-b;a=a-b;}
while(b){
t=a;q=0;
while(t>=b){t-=b;q++;}
printf("%d) %d=%d*%d+%d\n",++i,a,b,q,t);
a=b;b=t;
}
printf("HCF (gcd) : %d\nno. of divisions : %d\n",a,i);
if(a==1)printf("numbers are coprime\n");
return 0;
}
