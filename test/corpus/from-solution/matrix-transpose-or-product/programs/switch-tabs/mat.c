#include<stdio.h>
int main()
{
    int a[10][10],b[10][10],c[10][10],m,n,p,q,i,j,k,ch;
    printf("enter the number of row=");
    scanf("%d",&m);
    printf("enter the number of column=");
    scanf("%d",&n);
    printf("enter the first matrix element=\n");
    for(i=0;i<m;i++)
    for(j=0;j<n;j++)
    scanf("%d",&a[i][j]);
    printf("the matrix is\n");
    for(i=0;i<m;i++){
    for(j=0;j<n;j++)
    printf("%d\t",a[i][j]);
    printf("\n");
    }
    printf("\n1.Transpose\n2.Multiplication\nenter your choice=");
    scanf("%d",&ch);
    switch(ch)
    {
    case 1:
        printf("transpose of the matrix=\n");
        for(i=0;i<n;i++){
        for(j=0;j<m;j++)
        printf("%d\t",a[j][i]);
        printf("\n");
        }
        break;
    case 2:
        printf("enter the number of row=");
        scanf("%d",&p);
        printf("enter the number of column=");
        scanf("%d",&q);
        if(n!=p){ printf("multiplication is not possible\n"); break; }
        printf("enter the second matrix element=\n");
        for(i=0;i<p;i++)
        for(j=0;j<q;j++)
        scanf("%d",&b[i][j]);
        printf("multiply of the matrix=\n");
        for(i=0;i<m;i++){
        for(j=0;j<q;j++){
            c[i][j]=0;
            for(k=0;k<n;k++) c[i][j]+=a[i][k]*b[k][j];
            printf("%d\t",c[i][j]);
        }
        printf("\n");
        }
        break;
    default: printf("wrong choice\n");
    }
    return 0;
}
