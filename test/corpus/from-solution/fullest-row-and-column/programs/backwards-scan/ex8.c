#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
	int a[10][10],m,n,i,j,s,t=0,mr=0,mc=0,ri=0,ci=0;
	srand(time(NULL));
	printf("Enter no of rows\n");
	scanf("%d",&m);
	printf("Enter no of coloumns\n");
	scanf("%d",&n);
	for(i=0;i<m;i++)
	for(j=0;j<n;j++)
	a[i][j]=rand()&1;
	printf("Matrix is\n");
	for(i=0;i<m;i++)
	{
		for(j=0;j<n;j++)
		{
		printf("%d\t",a[i][j]);
		t+=a[i][j];
		}
		printf("\n");
	}
	for(i=m-1;i>=0;i--)
	{
		s=0;
		for(j=0;j<n;j++) s+=a[i][j];
		if(s>=mr){mr=s;ri=i;}
	}
	for(j=n-1;j>=0;j--)
	{
		s=0;
		for(i=0;i<m;i++) s+=a[i][j];
		if(s>=mc){mc=s;ci=j;}
	}
	printf("Total no of 1's = %d\n",t);
	printf("Row with maximum 1's = %d\n",ri);
	printf("No of 1's in that row = %d\n",mr);
	printf("Coloumn with maximum 1's = %d\n",ci);
	printf("No of 1's in that coloumn = %d\n",mc);
	return 0;
}
