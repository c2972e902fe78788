#include<stdio.h>
int main()
{
int a[20],n,i,j,k,temp,flag,cnt=0;
do{
printf("\nEnter no of elements : ");
scanf("%d",&n);
if(n<2||n>8) printf("\nWrong size!!");
}while(n<2||n>8);
printf("\nEnter %d elements one by one :\n",n);
for(i=0;i<n;i++)
 scanf("%d",&a[i]);
printf("\nUnsorted array :");
for(k=0;k<n;k++) printf("\t%d",a[k]);
for(i=0;i<n-1;i++)
{
  flag=0;
  for(j=0;j<n-i-1;j++)
  {
    if(a[j]>a[j+1])
    { temp=a[j]; a[j]=a[j+1]; a[j+1]=temp; flag=1; cnt++; }
  }
  printf("\nAfter pass %d :",i+1);
  for(k=0;k<n;k++) printf("\t%d",a[k]);
  if(flag==0) break;
}
printf("\n\nSorted array :");
for(k=0;k<n;k++) printf("\t%d",a[k]);
printf("\nSwaps done : %d",cnt);
return 0;
}
