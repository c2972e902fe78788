#include<stdio.h>
int main(){
 float cost,tax,tip,total; int t;
 printf("cost of meal: ");
 scanf("%f",&cost);
 printf("tip: ");
 scanf("%d",&t);
 tax=cost*.7;
 tip=cost*t/100;
 total=cost+tax;
 printf("Tax $%.2f\nTip $%.2f\nTotal $%.2f\n",tax,tip,total);
}
