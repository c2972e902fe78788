#include <stdio.h>
int main(){
    int n,v[10],s[10],sum=0;
    printf("n: ");
    scanf("%d",&n);
    for(int i=0;i<n;i++){
        printf("> ");
        scanf("%d",&v[i]);
        sum+=v[i];
        int j=i;
        while(j>0&&s[j-1]>v[i]){s[j]=s[j-1];j--;}
        s[j]=v[i];
    }
    printf("min %d  max %d  sum %d  mean %.2f\neven",s[0],s[n-1],sum,sum/(double)n);
    for(int i=0;i<n;i++) if(v[i]%2==0) printf("%5d",v[i]);
    printf("\nsort");
    for(int i=0;i<n;i++) printf("%5d",s[i]);
}
