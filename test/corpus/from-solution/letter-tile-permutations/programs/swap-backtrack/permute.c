#include <stdio.h>
#include <string.h>
int count=0;
void swap(char *x,char *y){ char t=*x; *x=*y; *y=t; }
void permute(char *a,int l,int r)
{
   if(l==r){ printf("%s\n",a); count++; return; }
   for(int i=l;i<=r;i++){
       int dup=0;
       for(int k=l;k<i;k++) if(a[k]==a[i]) dup=1;
       if(dup) continue;
       swap(a+l,a+i);
       permute(a,l+1,r);
       swap(a+l,a+i); //backtrack
   }
}
int main()
{
   char str[20];
   printf("Enter the string : ");
   scanf("%s",str);
   if(strlen(str)>4){ printf("too long"); return 0; }
   permute(str,0,strlen(str)-1);
   printf("count = %d",count);
}
