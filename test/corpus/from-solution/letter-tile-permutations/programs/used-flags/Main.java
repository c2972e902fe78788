import java.util.ArrayList;
import java.util.Scanner;
public class Main
{
	static boolean[] used = new boolean[4];
	static ArrayList<String> done = new ArrayList<String>();
	static String word;
	static void build(String cur)
	{
		if(cur.length()==word.length() && !done.contains(cur)){
			done.add(cur);
			System.out.println("   "+cur);
		}
		for(int i=0;i<word.length();i++){
			if(used[i]==false){ used[i]=true; build(cur+word.charAt(i)); used[i]=false; }
		}
	}
	public static void main(String[] args)
	{
		Scanner s=new Scanner(System.in);
		System.out.print("Tiles: ");
		word=s.nextLine();
		if(word.length()<=4){
			build("");
			System.out.println("\nThat makes "+done.size()+" in total.");
		}
		else System.out.println("Error - word too long");
	}
}
