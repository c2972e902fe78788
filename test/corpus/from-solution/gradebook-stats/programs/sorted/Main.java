import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        List<Integer> l = new ArrayList<>();
        double t = 0;
        System.out.println("Type the scores, then -1");
        for (int x = s.nextInt(); x != -1; x = s.nextInt())
            if (x <= 100) { l.add(x); t += x; } else System.out.println(x + " is too big, skipped");
        if (l.isEmpty()) { System.out.println("Nothing entered"); return; }
        Collections.sort(l);
        t /= l.size();
        System.out.println("Scores: " + l + "\nHow many: " + l.size() + "\nMin: " + l.get(0) + "\nMax: " + l.get(l.size()-1));
        System.out.println("Mean: " + Math.round(t*10)/10.0 + " (" + "FFFFFFDCBAA".charAt((int)t/10) + ")");
    }
}
