#include<stdio.h>
#include<ctype.h>
int main(){
char a[100],b[100],c;
int i,n,bad;
while(1){
 printf("\nEnter a phrase: ");
 scanf(" %99[^\n]",a);
 n=0;bad=0;
 for(i=0;a[i]!='\0';i++)
   if(isalnum(a[i])) b[n++]=tolower(a[i]);
 for(i=0;i<n/2;i++)
   if(b[i]!=b[n-i-1]) bad++;
 if(bad==0) printf("%s --> yes\n",a);
 if(bad>0) printf("%s --> no\n",a);
 printf("Check another (y/n)? ");
 scanf(" %c",&c);
 if(c!='y') break;
}
}
