import java.util.*;
public class Rack {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Set<String> used = new HashSet<>();
        int total = 0;
        System.out.println("Rack: PAINTERS");
        while (used.size() < 5) {
            System.out.print("Your word: ");
            String w = in.next().toUpperCase();
            if (w.equals("DONE")) break;
            boolean ok = true;
            for (char c : w.toCharArray())
                if ("PAINTERS".indexOf(c) < 0 || w.indexOf(c) != w.lastIndexOf(c)) ok = false;
            if (w.length() < 3) System.out.println("Too short.");
            else if (!ok) System.out.println("Not in the rack.");
            else if (used.contains(w)) System.out.println("Already used.");
            else {
                int p = w.length();
                if (p >= 6) p += 5;
                total += p;
                used.add(w);
                System.out.println("Points: " + p);
            }
        }
        System.out.println("Words found: " + used.size());
        System.out.println("Total points: " + total);
    }
}
