#include<stdio.h>
int main(){
int a,s=0;
printf("number : ");
scanf("%d",&a);
if(a<=0)
printf("wrong input");
else if(a==1)
printf("1\n0 steps");
else{
printf("%d\t",a);
do{
if(a%2==0) a=a/2; else a=a*3+1;
printf("%d\t",a);
s=s+1;
}while(a!=1);
printf("\n%d steps",s);
}
return 0;
}
