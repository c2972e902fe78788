#include <stdio.h>
int main(){
   char *h[]={"","C","CC","CCC","CD","D","DC","DCC","DCCC","CM"};
   char *t[]={"","X","XX","XXX","XL","L","LX","LXX","LXXX","XC"};
   char *u[]={"","I","II","III","IV","V","VI","VII","VIII","IX"};
   int n,i;
   printf("Give a number: ");
   scanf("%d",&n);
   while(n!=0){
      if(n<0 || n>4000)
         printf("Out of range!\n");
      else{
         printf("%d -> ",n);
         for(i=0;i<n/1000;i++) printf("M");
         printf("%s%s%s\n",h[n%1000/100],t[n%100/10],u[n%10]);
      }
      printf("Give a number: ");
      scanf("%d",&n);
   }
   printf("Done\n");
   return 0;
}
