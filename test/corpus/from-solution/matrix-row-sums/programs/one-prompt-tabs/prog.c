#include<stdio.h>
int main(){
int a[10][10],m,n,i,j,s;
printf("enter no of rows\n");
scanf("%d",&m);
printf("enter no of coloumns\n");
scanf("%d",&n);
printf("enter the %d elements one by one\n",m*n);
for(i=0;i<m;i++)
for(j=0;j<n;j++)
scanf("%d",&a[i][j]);
printf("the given matrix is");
for(i=0;i<m;i++){
printf("\n");
for(j=0;j<n;j++)
printf("%d\t",a[i][j]);
}
for(i=0;i<m;i++){
s=0;
for(j=0;j<n;j++) s=s+a[i][j];
printf("\nsum of row%d is=%d",i,s);
}
for(j=0;j<n;j++){
s=0;
for(i=0;i<m;i++) s=s+a[i][j];
printf("\nsum of coloumn%d is=%d",j,s);
}
printf("\ntranspose of matrix is");
for(j=0;j<n;j++){
printf("\n");
for(i=0;i<m;i++)
printf("%d\t",a[i][j]);
}
return 0;
}
