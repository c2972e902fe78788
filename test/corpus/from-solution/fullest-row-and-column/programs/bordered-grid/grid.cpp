#include <iostream>
#include <vector>
#include <random>
#include <algorithm>
using namespace std;

void line(int c){
    for(int i=0;i<c;i++) cout << "+---";
    cout << "+\n";
}

int main(){
    int R, C;
    cout << "Rows: ";    cin >> R;
    cout << "Columns: "; cin >> C;
    mt19937 rng(random_device{}());
    bernoulli_distribution coin(0.5);
    vector<vector<int>> g(R, vector<int>(C));
    vector<int> rs(R), cs(C);
    int ones = 0;
    cout << endl;
    line(C);
    for(int i=0;i<R;i++){
        for(int j=0;j<C;j++){
            g[i][j] = coin(rng);
            cout << "| " << g[i][j] << " ";
            if(g[i][j]){ rs[i]++; cs[j]++; ones++; }
        }
        cout << "|\n";
        line(C);
    }
    int bc = max_element(cs.begin(), cs.end()) - cs.begin();
    int br = max_element(rs.begin(), rs.end()) - rs.begin();
    cout << "Best column = " << bc << ", ones = " << cs[bc] << endl;
    cout << "Best row = " << br << ", ones = " << rs[br] << endl;
    cout << "Ones altogether = " << ones << endl;
    return 0;
}
