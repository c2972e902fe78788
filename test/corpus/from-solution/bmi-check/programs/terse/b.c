#include <stdio.h>
int main(){
 double w,h,b; int n=0; char a='y';
 char*c[]={"underweight","normal","overweight","obese"};
 while(a=='y'){
  printf("kg: "); scanf("%lf",&w);
  while(w<=0){ printf("error\nkg: "); scanf("%lf",&w); }
  printf("m: "); scanf("%lf",&h);
  while(h<=0){ printf("error\nm: "); scanf("%lf",&h); }
  b=w/(h*h); n++;
  printf("bmi=%.1f %s\nmore? ",b,c[(b>=18.5)+(b>=25)+(b>=30)]);
  scanf(" %c",&a);
 }
 printf("count=%d\n",n);
}
