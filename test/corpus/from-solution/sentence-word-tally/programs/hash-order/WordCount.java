import java.util.*;

public class WordCount {
    public static void main(String args[]) {
        Scanner sc=new Scanner(System.in);
        System.out.println("Enter the string");
        StringTokenizer st=new StringTokenizer(sc.nextLine()," .,!?");
        System.out.println("No. of words = "+st.countTokens());
        HashMap<String,Integer> hm=new HashMap<String,Integer>();
        while(st.hasMoreTokens()){
            String w=st.nextToken().toLowerCase();
            if(hm.containsKey(w))
                hm.put(w,hm.get(w)+1);
            else hm.put(w,1);
        }
        for(String key:hm.keySet())
            System.out.println(key+" = "+hm.get(key));
        sc.close();
    }
}
