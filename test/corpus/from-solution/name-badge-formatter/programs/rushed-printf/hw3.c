#include <stdio.h>
#include <ctype.h>
void tidy(char w[]){
  int k=0;
  while(w[k]){ w[k]=tolower(w[k]); k++; }
  w[0]=toupper(w[0]);
}
int main(){
  char a[25],b[25],c[25];
  printf("first name? ");
  scanf("%s",a);
  printf("middle name? ");
  scanf("%s",b);
  printf("last name? ");
  scanf("%s",c);
  tidy(a);tidy(b);tidy(c);
  if(b[0]=='-'){
    printf("directory: %s, %s\n",a,c);
    printf("initials: %c.%c.\n",a[0],c[0]);
  }
  else{
    printf("directory: %s, %s %c.\n",c,a,b[0]);
    printf("initials: %c.%c.%c.\n",a[0],c[0],b[0]);
  }
  printf("login: %c%.5s\n",a[0],c);
  return 0;
}
