#include <stdio.h>
int main(){
    int x[4][3],n,i,j,l;
    printf("How many rows: ");
    scanf("%d",&n);
    for(i=0;i<n;i++){
        printf("Row %d: ",i+1);
        for(j=0;j<3;j++) scanf("%d",&x[i][j]);
    }
    printf("Transposed:\n");
    for(j=0;j<3;j++)
        for(i=0;i<n;i++)
            printf("%4d",x[i][j]);
        printf("\n");
    l=x[0][0];
    printf("Row sums:");
    for(i=0;i<n;i++){
        printf(" %d",x[i][0]+x[i][1]+x[i][2]);
        for(j=0;j<2;j++) if(x[i][j]>l) l=x[i][j];
    }
    printf("\nLargest: %d\n",l);
}
