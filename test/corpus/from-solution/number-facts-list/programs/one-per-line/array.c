#include<stdio.h>
int main()
{
int a[20],n,i,j,t,s=0,max,min;
printf("enter size of array\n");
scanf("%d",&n);
printf("enter %d elements\n",n);
for(i=0;i<n;i++)
scanf("%d",&a[i]);
max=min=a[0];
for(i=0;i<n;i++){
 s=s+a[i];
 if(a[i]>max)max=a[i];
 if(a[i]<min)min=a[i];
}
printf("max=%d\nmin=%d\nsum=%d\navg=%f\n",max,min,s,(float)s/n);
printf("even elements are\n");
for(i=0;i<n;i++)
 if(a[i]%2==0)printf("%d\n",a[i]);
for(i=0;i<n;i++)
 for(j=i+1;j<n;j++)
  if(a[i]>a[j]){t=a[i];a[i]=a[j];a[j]=t;}
printf("array in assending order\n");
for(i=0;i<n;i++)
printf("%d\n",a[i]);
return 0;
}
