#include <stdio.h>
#include <string.h>
char a[101][20]={"socks","map","camera"};
int n=3;
void show(){
    printf("[");
    for(int i=0;i<n;i++){ printf("'%s'",a[i]); if(i<n-1) printf(", "); }
    printf("]\n");
}
int main(){
    char c[20],t[20]; int i,j;
    show();
    while(1){
        printf("command: ");
        if(scanf("%s",c)!=1 || strcmp(c,"done")==0) break;
        if(strcmp(c,"add")==0){ printf("item: "); scanf("%s",a[n]); n++; show(); }
        else if(strcmp(c,"remove")==0){
            printf("item: "); scanf("%s",t);
            for(i=0;i<n&&strcmp(a[i],t);i++);
            if(i==n) printf("cant find %s\n",t);
            else{ for(;i<n-1;i++) strcpy(a[i],a[i+1]); n--; }
            show();
        }
        else if(strcmp(c,"sort")==0){
            for(i=0;i<n;i++) for(j=0;j<n-1;j++)
                if(strcmp(a[j],a[j+1])>0){ strcpy(t,a[j]);strcpy(a[j],a[j+1]);strcpy(a[j+1],t); }
            show();
        }
        else printf("wrong command\n");
    }
    printf("%d items\n",n);
}
