import java.util.*;
public class Permutations {
    static HashSet<String> set = new HashSet<>();
    private static void permutation(String prefix, String str) {
        int n = str.length();
        if (n == 0) set.add(prefix);
        else {
            for (int i = 0; i < n; i++)
                permutation(prefix + str.charAt(i), str.substring(0, i) + str.substring(i+1, n));
        }
    }
    public static void main(String[] args) {
        System.out.println("Enter a string: ");
        String s = new Scanner(System.in).next();
        if (s.length() > 4) { System.out.println("String is to long."); return; }
        permutation("", s);
        System.out.println("The permutations are:");
        for (String p : set) System.out.println(p);
        System.out.println("Number of permutations: " + set.size());
    }
}
