#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct element { char name[15]; char sym[3]; int asked; };

int main(){
   struct element e[8]={{"Gold","Au",0},{"Silver","Ag",0},{"Iron","Fe",0},{"Sodium","Na",0},{"Potassium","K",0},{"Lead","Pb",0},{"Copper","Cu",0},{"Tin","Sn",0}};
   int n,i,x;
   int c=0;
   char in[25];
   srand(time(NULL));
   printf("how many questions: ");
   scanf("%d",&n);
   while(n<1||n>8){
      printf("invalid number\nhow many questions: ");
      scanf("%d",&n);
   }
   for(i=0;i<n;i++){
      x=rand()%8;
      while(e[x].asked==1) x=rand()%8;
      e[x].asked=1;
      printf("what is the symbol for %s: ",e[x].name);
      scanf("%s",in);
      if(strcmp(in,e[x].sym)==0){
         printf("correct\n");
         c++;
      }
      else printf("wrong, the answer is %s\n",e[i].sym);
   }
   printf("you got %d out of %d (%.1f%%)\n",c,n,c*100.0/n);
   return 0;
}
