#include<stdio.h>
int main()
{
	int a[1000],i=0,size,big,small,total=0;
	float avg;
	while(1)
	{
		printf("Enter temp : ");
		scanf("%d",&a[i]);
		if(a[i]==-999)
		break;
		i++;
	}
	size=i;
	if(size==0)
	{
		printf("\nNo temperatures given\n");
	}
	else
	{
	big=small=a[0];
	for(i=0;i<size;i++)
	{
		total=total+a[i];
		if(a[i]>big)
		big=a[i];
		if(a[i]<small)
		small=a[i];
	}
	avg=(float)total/size;
	printf("\nCount of readings = %d",size);
	printf("\nSum = %d",total);
	printf("\nAverage temp = %0.2f F",avg);
	printf("\nMaximum temp = %d F",big);
	printf("\nMinimum temp = %d F\n",small);
	}
	return 0;
}
