import java.util.*;
public class Tally {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Sentence please: ");
        String line = scan.nextLine().toLowerCase();
        TreeMap<String,Integer> map = new TreeMap<>();
        for (String s : line.split("\\W+")) {
            map.put(s, map.getOrDefault(s,0)+1);
        }
        for (String s : map.keySet()) System.out.println(s + " occurs " + map.get(s) + " times");
        System.out.println("The sentence has " + map.size() + " words.");
    }
}
