#include <stdio.h>
struct F { int n, d; };
void pr(struct F f){
    if(f.d<0){f.n=-f.n;f.d=-f.d;}
    for(int i=2;i<=f.d;i++)
        if(f.n%i==0 && f.d%i==0){f.n/=i;f.d/=i;}
    if(f.d==1) printf("%d",f.n);
    else printf("%d/%d",f.n,f.d);
}
int main(){
    struct F a,b,r;
    printf("1st fraction: "); scanf("%d %d",&a.n,&a.d);
    printf("2nd fraction: "); scanf("%d %d",&b.n,&b.d);
    r.n=a.n+b.n; r.d=a.d+b.d;
    pr(a);printf(" + ");pr(b);printf(" = ");pr(r);printf("\n");
    r.n=a.n*b.d-b.n*a.d; r.d=a.d*b.d;
    pr(a);printf(" - ");pr(b);printf(" = ");pr(r);printf("\n");
    r.n=a.n*b.n; r.d=a.d*b.d;
    pr(a);printf(" * ");pr(b);printf(" = ");pr(r);printf("\n");
    r.n=a.n*b.d; r.d=a.d*b.n;
    pr(a);printf(" / ");pr(b);printf(" = ");pr(r);printf("\n");
}
