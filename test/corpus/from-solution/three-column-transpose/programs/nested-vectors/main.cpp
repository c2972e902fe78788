#include <iostream>
#include <iomanip>
#include <vector>
using namespace std;
int main(){
    int n;
    cout<<"Number of rows: "; cin>>n;
    vector<vector<int>> g(n,vector<int>(3));
    for(int i=0;i<n;i++){ cout<<"Values for row "<<i+1<<": "; for(int &x:g[i]) cin>>x; }
    cout<<"Transposed (3x"<<n<<"):"<<endl;
    int m=g[0][0];
    for(int c=0;c<3;c++){
        for(auto &r:g){ cout<<setw(5)<<r[c]; m=max(m,r[c]); }
        cout<<endl;
    }
    cout<<"Row sums are ";
    for(auto &r:g) cout<<r[0]+r[1]+r[2]<<"  ";
    cout<<endl<<"The largest value is "<<m<<"."<<endl;
}
