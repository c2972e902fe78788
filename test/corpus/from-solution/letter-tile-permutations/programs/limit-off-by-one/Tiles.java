import java.util.*;
public class Tiles {
    static final int MAX = 4;
    static TreeSet<String> all(String s) {
        TreeSet<String> r = new TreeSet<>();
        if (s.length() == 1) { r.add(s); return r; }
        for (int i = 0; i < s.length(); i++)
            for (String t : all(s.substring(0,i) + s.substring(i+1))) r.add(s.charAt(i) + t);
        return r;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Letters? ");
        String w = in.next();
        if (w.length() < MAX) {
            for (String p : all(w)) System.out.println(p);
            System.out.println(all(w).size() + " arrangements");
        } else
            System.out.println("Too long");
    }
}
