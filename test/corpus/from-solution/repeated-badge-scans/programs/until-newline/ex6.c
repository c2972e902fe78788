#include<stdio.h>
int main(){
int a[25],n=0,i,j,c,flag=0;
char ch=' ';
printf("enter the scans\n");
while(ch==' '&&scanf("%d",&a[n])==1){
  n++;
  ch=getchar();
}
printf("there was %d scans\n",n);
printf("different badges are\n");
for(i=0;i<n;i++){
  for(j=0;j<i;j++){ if(a[i]==a[j]) break; }
  if(i==j) printf("%d\n",a[i]);
}
for(i=0;i<=99;i++){
  c=0;
  for(j=0;j<n;j++) if(a[j]==i) c++;
  if(c>1){ printf("%d is repeated, seen %d times\n",i,c); flag=1; }
}
if(flag==0) printf("no duplicates");
return 0;
}
