import java.util.*;
public class Sentences {
    static Random r = new Random();
    static String pick(String[] w) { return w[r.nextInt(w.length)]; }
    public static void main(String[] args) {
        String[] art = {"the","a","one","some"}, noun = {"boy","girl","dog","town","car"};
        String[] verb = {"drove","jumped","ran","walked"}, prep = {"to","from","over","under"};
        Scanner in = new Scanner(System.in);
        int n, dogs = 0;
        do {
            System.out.print("How many sentences? ");
            n = in.nextInt();
            if (n < 1 || n > 6) System.out.println("Enter a number from 1 to 6.");
        } while (n < 1 || n > 6);
        for (int i = 1; i <= n; i++) {
            String a = pick(noun), b = pick(noun);
            while (a.equals(b)) b = pick(noun);
            String s = pick(art) + " " + a + " " + pick(verb) + " " + pick(prep) + " " + pick(art) + " " + b;
            System.out.println(i + ". " + s.substring(0,1).toUpperCase() + s.substring(1) + ".");
            if (s.contains("dog")) dogs++;
        }
        System.out.println("Sentences with the dog: " + dogs);
    }
}
