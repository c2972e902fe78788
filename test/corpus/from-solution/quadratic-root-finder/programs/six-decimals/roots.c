#include<stdio.h>
#include<math.h>
int main()
{
double a,b,c,d,r,im;
char ch;
do{
printf("Enter the value of a\n");
scanf("%lf",&a);
printf("Enter the value of b\n");
scanf("%lf",&b);
printf("Enter the value of c\n");
scanf("%lf",&c);
d=b*b-4*a*c;
printf("D=%f\n",d);
if(d>0){
printf("Roots are real and distinct\n");
printf("root1=%f\troot2=%f\n",(-b-sqrt(d))/(2*a),(-b+sqrt(d))/(2*a));}
else if(d==0){
printf("Roots are real and equal\n");
printf("root=%f\n",-b/(2*a));}
else{
r=-b/(2*a);im=sqrt(-d)/fabs(2*a);
printf("Roots are complex\n");
printf("root1=%f-%fi\troot2=%f+%fi\n",r,im,r,im);}
printf("Do u want to continue(y/n)\n");
scanf(" %c",&ch);
}while(ch=='y');
return 0;
}
