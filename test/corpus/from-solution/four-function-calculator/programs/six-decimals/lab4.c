#include<stdio.h>
int main(){
double a,b,c=0;
char ch,k;
start:
printf("enter the value of a\n");
scanf("%lf",&a);
printf("enter the opertor\n");
scanf(" %c",&ch);
printf("enter the value of b\n");
scanf("%lf",&b);
if(ch=='/'&&b==0){
printf("division not possible");
}
else{
if(ch=='+')c=a+b;
if(ch=='-')c=a-b;
if(ch=='*')c=a*b;
if(ch=='/')c=a/b;
printf("ans=%lf",c);
}
printf("\npress y to repeat or n to exit\n");
scanf(" %c",&k);
if(k=='y')goto start;
return 0;
}
