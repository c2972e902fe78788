#include <bits/stdc++.h>
using namespace std;
mt19937 g(random_device{}());
string any_word(vector<string> v){ return v[uniform_int_distribution<int>(0,v.size()-1)(g)]; }
int main(){
  vector<string> ar={"the","a","one","some"},no={"boy","girl","dog","town","car"};
  int n,d=0;
  cout<<"Sentences to generate (1-6): "; cin>>n;
  while(n<1||n>6){ cout<<"Invalid! Try again: "; cin>>n; }
  for(int i=0;i<n;i++){
    shuffle(no.begin(),no.end(),g);
    string s=any_word(ar);
    s+=" "+no[0]+" "+any_word({"drove","jumped","ran","walked"});
    s+=" "+any_word({"to","from","over","under"});
    s+=" "+any_word(ar)+" "+no[1]+".";
    s[0]=toupper(s[0]);
    if(no[0]=="dog"||no[1]=="dog") d++;
    cout<<"Sentence "<<i+1<<": "<<s<<endl;
  }
  cout<<"Dog count: "<<d<<endl;
}
