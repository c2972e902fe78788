#include <stdio.h>
int main(){
  int n,i=1,wm=0,dm=0,u=0; double x,sum=0,max=-1,min=1e9;
  printf("How many months (3-8)? "); scanf("%d",&n);
  while(i<=n){
    printf("Rainfall for month %d: ",i); scanf("%lf",&x);
    if(x<0){printf("Rainfall cannot be negative.\n");continue;}
    sum+=x;
    if(x>max){max=x;wm=i;}
    if(x<min){min=x;dm=i;}
    if(x<2)u++;
    i++;
  }
  printf("Total: %.2f\nAverage: %.2f\nWettest: month %d (%.2f)\nDriest: month %d (%.2f)\nMonths under 2 inches: %d\n",sum,sum/n,wm,max,dm,min,u);
}
