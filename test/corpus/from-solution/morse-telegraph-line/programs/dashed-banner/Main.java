import java.util.*;
public class Main {
	static String[] t = {".-","-...","-.-.","-..",".","..-.","--.","....","..",".---","-.-",".-..","--","-.","---",".--.","--.-",".-.","...","-","..-","...-",".--","-..-","-.--","--.."};
	static String code(char c){
		if(c>='A'&&c<='Z') return t[c-65];
		if(c>='0'&&c<='9'){
			int d=c-48; String r="";
			for(int i=1;i<=5;i++){ if(d<=5) r+= i<=d?".":"-"; else r+= i<=d-5?"-":"."; }
			return r;
		}
		if(c==' ') return "/";
		return "?";
	}
	public static void main(String[] args) {
		System.out.println("MORSE TRANSLATOR");
		System.out.print("Text: ");
		String text=new Scanner(System.in).nextLine();
		String res="";
		for(char c:text.toUpperCase().toCharArray()) res=res+code(c)+" ";
		System.out.println("------------------------------");
		System.out.println("Code    : "+res.trim());
		System.out.println("Signals : "+res.replaceAll("[ /?]","").length());
		System.out.println("------------------------------");
	}
}
