#include<stdio.h>
int main()
{
 int a[10][3],r,i,j,max;
 printf("Enter no of rows: ");
 scanf("%d",&r);
 for(i=0;i<r;i++){
  printf("Enter row %d: ",i);
  scanf("%d %d %d",&a[i][0],&a[i][1],&a[i][2]);
 }
 max=a[0][0];
 printf("\nTranspose of the matrix:\n");
 for(j=0;j<3;j++){
  for(i=0;i<r;i++){ printf("%d\t",a[i][j]); if(a[i][j]>max)max=a[i][j]; }
  printf("\n");
 }
 for(i=0;i<r;i++) printf("Sum of row %d = %d\n",i,a[i][0]+a[i][1]+a[i][2]);
 printf("Largest element = %d",max);
 return 0;
}
