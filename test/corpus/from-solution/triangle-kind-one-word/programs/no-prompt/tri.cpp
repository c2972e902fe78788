#include <bits/stdc++.h>
using namespace std;
int main(){
    int a,b,c;
    cin>>a>>b>>c;
    if(a+b<=c||a+c<=b||b+c<=a) cout<<"impossible";
    else if(a==b&&b==c) cout<<"equilateral";
    else if(a==b||b==c||a==c) cout<<"isosceles";
    else cout<<"scalene";
}
