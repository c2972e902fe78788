#include<stdio.h>
#include<string.h>
int v[13]={1,4,5,9,10,40,50,90,100,400,500,900,1000};
char s[13][3]={"I","IV","V","IX","X","XL","L","XC","C","CD","D","CM","M"};
int main(void) {
  int n,i,count=0;
  char out[30];
  for(;;){
    printf("Input (1-3999): ");
    scanf("%d",&n);
    if(!n)break;
    if(n<1 || n>3999){puts("ERROR - not allowed");continue;}
    strcpy(out,"");
    i=12;
    while(n>0){
      if(n>=v[i]){strcat(out,s[i]);n=n-v[i];}
      else i--;
    }
    printf("Output: [%s]\n",out);
    count++;
  }
  printf("You converted %d number(s).\n",count);
  return 0;
}
