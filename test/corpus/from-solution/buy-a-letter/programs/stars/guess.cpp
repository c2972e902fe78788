#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
    srand(time(0));
    string all[5]={"apple","lemon","melon","peach","banana"};
    string w=all[rand()%5],m(w.size(),'*'),tried,in;
    int gold=10;
    cout<<"<<< FRUIT WORDS >>>\n";
    while(m!=w&&gold>0){
        cout<<m<<"   ("<<gold<<" coins)\nguess: "; cin>>in;
        if(in.size()>1){
            if(in==w) m=w; else { gold-=3; cout<<"Nope thats not it\n"; }
            continue;
        }
        if(tried.find(in)!=string::npos){ cout<<"You have that one allready\n"; continue; }
        tried+=in;
        if(in=="a"||in=="e"||in=="i"||in=="o"||in=="u") gold-=2; else gold--;
        int k=0;
        for(size_t i=0;i<w.size();i++) if(w[i]==in[0]){ m[i]=w[i]; k++; }
        if(k) cout<<"Yes! "<<in<<" appears "<<k<<" time(s)\n"; else cout<<"No "<<in<<" here\n";
    }
    if(gold<0) gold=0;
    if(m==w) cout<<"Solved! Coins left: "<<gold<<endl; else cout<<"Your broke!\n";
    cout<<"Answer: "<<w<<endl;
}
